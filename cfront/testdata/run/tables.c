unsigned char in;
int out[5];
static const short curve[] = {-40, 0, 25, 90, 300};
static const struct row { unsigned char key; const char *name; const short *point; } rows[] = {
  {1, "one", curve}, {4, "four", &curve[3]}, {9, "nine", curve + 4},
};
static const unsigned char next[3][4] = {{1, 0, 2, 0}, {2, 2, 0, 1}, {0, 1, 1, 2}};
static unsigned char state;

static const struct row *find(unsigned char key) {
  for (unsigned i = 0; i < sizeof rows / sizeof *rows; i++)
    if (rows[i].key == key) return &rows[i];
  return 0;
}

void step(void) {
  const struct row *row = find(in);
  out[0] = curve[in % 5];
  out[1] = state = next[state][in & 3];
  out[2] = row ? *row->point : -1;
  out[3] = rows[in % 3].name[in & 3];
  out[4] = row ? row - rows : -1;
}

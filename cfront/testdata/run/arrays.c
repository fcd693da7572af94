// inputs: in in.i=0..2 in.j=0..3 in.k=0..1
struct { unsigned char i, j, k; short v; } in;
struct { short cube[3][4][2]; struct { char id; int log[4]; } rows[3]; int read[4]; } out;

static int corner(short (*plane)[2], int j) { return plane[j][1]; }

void step(void) {
  int local[4] = {1, 2};
  out.cube[in.i][in.j][in.k] = in.v;
  out.rows[in.i].log[in.j] ^= in.v;
  out.rows[in.k].id++;
  local[in.j] += in.v;
  out.read[0] = out.cube[in.k][in.i][in.j & 1];
  out.read[1] = corner(out.cube[in.i], 3 - in.j);
  out.read[2] = in.i[local];
  out.read[3] = *(*(*(out.cube + in.k) + in.j) + 1);
}

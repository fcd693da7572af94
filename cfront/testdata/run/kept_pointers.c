// watch: out ring left right
unsigned char in;
unsigned out[4];
unsigned char ring[7], left, right;
static unsigned char *head = ring, *side;
static struct node { struct node *next; unsigned value; } nodes[3] = {{nodes + 1, 1}, {nodes + 2, 2}, {nodes, 3}}, *at = nodes;

void step(void) {
  *head++ = in;
  if (head == ring + sizeof ring) head = ring;
  out[0] = head - ring;
  if (side) *side += in;
  side = in % 3 == 0 ? &left : in % 3 == 1 ? &right : in & 8 ? head : 0;
  if (in & 1) at = at->next;
  if (in == 4) at->next = &nodes[out[0] % 3];
  out[1] = at->value++;
  out[2] = at->next == at;
}

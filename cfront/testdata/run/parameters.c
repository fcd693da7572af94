// init: setup
// inputs: request samples gain
// calibrations: offset
// watch: model result return
struct state { unsigned sum; };
struct model { struct state *state; unsigned steps; };
struct request { unsigned char a, b; };
const volatile unsigned char offset = 3;

void setup(struct model *model) { model->state->sum = offset; }

int step(struct model *model, const struct request *request, short samples[3], unsigned char gain, unsigned *result) {
  model->steps++;
  model->state->sum += request->a * gain++;
  *result += samples[request->b % 3];
  return gain + offset;
}

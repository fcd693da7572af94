int level;
int gain = 7;
int hook(void) { return 3; }

static int hook(void) { return 2; }
int (*const private_hook)(void) = hook;

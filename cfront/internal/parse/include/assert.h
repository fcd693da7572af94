/* No guard: each inclusion looks at NDEBUG again. */
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
void __vigil_assert(_Bool);
#define assert(condition) __vigil_assert(condition)
#endif
#define static_assert _Static_assert

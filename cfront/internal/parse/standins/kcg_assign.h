/* A stand-in by Vigil: how SCADE's code copies a struct or an array. */
#ifndef kcg_assign
#include <string.h>
#define kcg_assign(to, from, size) (memcpy((to), (from), (size)))
#endif

/* A stand-in by Vigil: AUTOSAR's compiler abstraction, with no memory classes. */
#ifndef COMPILER_H
#define COMPILER_H

#define AUTOMATIC
#define TYPEDEF
#ifndef STATIC
#define STATIC static
#endif
#ifndef NULL_PTR
#define NULL_PTR ((void *)0)
#endif
#ifndef INLINE
#define INLINE inline
#endif
#ifndef LOCAL_INLINE
#define LOCAL_INLINE static inline
#endif

#define VAR(type, where) type
#define CONST(type, where) const type
#define P2VAR(type, where, target) type *
#define P2CONST(type, where, target) const type *
#define CONSTP2VAR(type, where, target) type *const
#define CONSTP2CONST(type, where, target) const type *const
#define FUNC(type, where) type
#define FUNC_P2VAR(type, target, where) type *
#define FUNC_P2CONST(type, target, where) const type *
#define P2FUNC(type, target, name) type (*name)
#define CONSTP2FUNC(type, target, name) type (*const name)

#endif

/* A stand-in by Vigil: AUTOSAR's basic types, in the sizes of the target. */
#ifndef PLATFORM_TYPES_H
#define PLATFORM_TYPES_H

#define CPU_TYPE_8 8
#define CPU_TYPE_16 16
#define CPU_TYPE_32 32
#define CPU_TYPE_64 64
#define MSB_FIRST 0
#define LSB_FIRST 1
#define HIGH_BYTE_FIRST 0
#define LOW_BYTE_FIRST 1

#if __SIZEOF_INT__ == 2
#define CPU_TYPE CPU_TYPE_16
#else
#define CPU_TYPE CPU_TYPE_32
#endif

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define CPU_BIT_ORDER MSB_FIRST
#define CPU_BYTE_ORDER HIGH_BYTE_FIRST
#else
#define CPU_BIT_ORDER LSB_FIRST
#define CPU_BYTE_ORDER LOW_BYTE_FIRST
#endif

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif

typedef unsigned char boolean;
typedef __UINT8_TYPE__ uint8;
typedef __UINT16_TYPE__ uint16;
typedef __UINT32_TYPE__ uint32;
typedef __UINT64_TYPE__ uint64;
typedef __INT8_TYPE__ sint8;
typedef __INT16_TYPE__ sint16;
typedef __INT32_TYPE__ sint32;
typedef __INT64_TYPE__ sint64;
typedef unsigned int uint8_least;
typedef unsigned int uint16_least;
typedef uint32 uint32_least;
typedef int sint8_least;
typedef int sint16_least;
typedef sint32 sint32_least;
typedef float float32;
typedef double float64;
typedef void *VoidPtr;
typedef const void *ConstVoidPtr;

#endif

/* A stand-in by Vigil: the scalar functions of CMSIS-DSP that generated code
   calls. Its sine and cosine are the C library's, and not table look-ups. */
#ifndef VIGIL_ARM_MATH_H
#define VIGIL_ARM_MATH_H

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef int8_t q7_t;
typedef int16_t q15_t;
typedef int32_t q31_t;
typedef int64_t q63_t;
typedef float float32_t;
typedef double float64_t;
typedef enum { ARM_MATH_SUCCESS = 0, ARM_MATH_ARGUMENT_ERROR = -1 } arm_status;

#ifndef PI
#define PI 3.14159265358979f
#endif

#define arm_sin_f32(x) sinf(x)
#define arm_cos_f32(x) cosf(x)

static inline arm_status arm_sqrt_f32(float32_t x, float32_t *root)
{
    *root = x >= 0.0f ? sqrtf(x) : 0.0f;
    return x >= 0.0f ? ARM_MATH_SUCCESS : ARM_MATH_ARGUMENT_ERROR;
}

#endif

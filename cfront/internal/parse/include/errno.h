#ifndef __VIGIL_ERRNO_H
#define __VIGIL_ERRNO_H
extern int errno;
#define EDOM 33
#define ERANGE 34
#define EILSEQ 84
#endif

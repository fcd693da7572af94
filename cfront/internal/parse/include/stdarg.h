#ifndef __VIGIL_STDARG_H
#define __VIGIL_STDARG_H
typedef __builtin_va_list va_list;
void *__vigil_va_list(va_list *);
#define va_start(list, last) ((void)__vigil_va_list(&(list)))
#define va_arg(list, type) (*(__typeof__(type) *)__vigil_va_list(&(list)))
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)
#endif

/* A stand-in by Vigil: AUTOSAR's standard types. */
#ifndef STD_TYPES_H
#define STD_TYPES_H

#include <Platform_Types.h>
#include <Compiler.h>

#ifndef STATUSTYPEDEFINED
#define STATUSTYPEDEFINED
typedef unsigned char StatusType;
#define E_OK 0u
#endif
#define E_NOT_OK 1u

#define STD_LOW 0u
#define STD_HIGH 1u
#define STD_IDLE 0u
#define STD_ACTIVE 1u
#define STD_OFF 0u
#define STD_ON 1u

typedef uint8 Std_ReturnType;

typedef struct {
    uint16 vendorID, moduleID;
    uint8 sw_major_version, sw_minor_version, sw_patch_version;
} Std_VersionInfoType;

#endif

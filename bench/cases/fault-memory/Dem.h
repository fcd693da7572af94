#ifndef DEM_H
#define DEM_H

typedef unsigned char uint8;
typedef signed short  sint16;
typedef unsigned char boolean;

#define FUNC(type, memclass)             type
#define VAR(type, memclass)              type
#define CONST(type, memclass)            const type
#define P2VAR(type, memclass, ptrclass)  type *
#define P2CONST(type, memclass, ptrclass) const type *

#define DEM_EVENT_MISFIRE   0u
#define DEM_EVENT_LAMBDA    1u
#define DEM_EVENT_COOLANT   2u
#define DEM_EVENT_FUELCAP   3u
#define DEM_NUM_EVENTS      4u

#define DEM_NOT_TESTED      0u
#define DEM_PREPASSED       1u
#define DEM_PREFAILED       2u

/* Status bits of ISO 14229-1 */
#define DEM_TF              0x01u /* test failed                          */
#define DEM_TFTOC           0x02u /* test failed this operation cycle     */
#define DEM_PDTC            0x04u /* pending                              */
#define DEM_CDTC            0x08u /* confirmed                            */
#define DEM_TNCTOC          0x40u /* test not completed this cycle        */
#define DEM_WIR             0x80u /* warning indicator requested          */

extern VAR(uint8, DEM_VAR)   Dem_Report[DEM_NUM_EVENTS];
extern VAR(boolean, DEM_VAR) Dem_CycleRestart;
extern VAR(boolean, DEM_VAR) Dem_ClearRequest;
extern VAR(uint8, DEM_VAR)   Dem_Status[DEM_NUM_EVENTS];
extern VAR(boolean, DEM_VAR) Dem_Mil;

FUNC(void, DEM_CODE) Dem_Init(void);
FUNC(void, DEM_CODE) Dem_MainFunction(void);

#endif

/*=============================================================================
 * Security access by seed and key, after service 0x27 of UDS.
 * One request frame at most is served in each 10 ms call:
 *   byte 0 service, 1 sub-function, 2..5 key (big endian), 6 checksum
 *===========================================================================*/
#include <stdint.h>

#define SID_RESET_SESSION   0x10
#define SID_SECURITY        0x27
#define SUB_SEED            0x01
#define SUB_KEY             0x02

#define RSP_NONE            0x00
#define RSP_OK              0x67
#define NRC_NOT_SUPPORTED   0x12
#define NRC_SEQUENCE        0x24
#define NRC_INVALID_KEY     0x35
#define NRC_ATTEMPTS        0x36
#define NRC_DELAY           0x37

#define FRAME_LEN           7
#define MAX_ATTEMPTS        3
#define BOOT_DELAY          1000    /* 10 s */
#define PENALTY_DELAY       3000    /* 30 s */
#define SESSION_TIMEOUT     500     /*  5 s */

uint8_t  rx_pending;
uint8_t  rx_frame[FRAME_LEN];

uint8_t  sec_response;
uint32_t sec_seed;
uint8_t  sec_unlocked;

static uint32_t noise = 0x1D872B41UL;
static uint16_t delay = BOOT_DELAY;
static uint16_t idle;
static uint8_t  attempts;
static uint8_t  seed_sent;

static int ChecksumOk( const uint8_t *p, unsigned n )
{
    uint8_t sum = 0;
    while( n-- ) { sum += *p++; }
    return sum == 0xFF;
}

static uint32_t KeyFor( uint32_t seed )
{
    uint32_t k = seed ^ 0xA5C31E77UL;
    k = (k << 7) | (k >> 25);
    return k + 0x3B9ACA07UL;
}

static uint8_t OnSeed( void )
{
    if( delay )        { return NRC_DELAY; }
    if( sec_unlocked ) { sec_seed = 0; return RSP_OK; }
    sec_seed  = noise;
    seed_sent = 1;
    return RSP_OK;
}

static uint8_t OnKey( const uint8_t *p )
{
    const uint32_t key = ((uint32_t)p[0] << 24) | ((uint32_t)p[1] << 16)
                       | ((uint32_t)p[2] <<  8) |  (uint32_t)p[3];

    if( delay )      { return NRC_DELAY; }
    if( !seed_sent ) { return NRC_SEQUENCE; }
    if( key == KeyFor( sec_seed ) )
    {
        sec_unlocked = 1;
        seed_sent    = 0;
        attempts     = 0;
        return RSP_OK;
    }
    if( ++attempts >= MAX_ATTEMPTS )
    {
        attempts = 0;
        delay    = PENALTY_DELAY;
        return NRC_ATTEMPTS;
    }
    seed_sent = 0;
    return NRC_INVALID_KEY;
}

void Sec_Main( void )
{
    noise ^= noise << 13;
    noise ^= noise >> 17;
    noise ^= noise << 5;

    if( delay ) { delay--; }
    sec_response = RSP_NONE;

    if( !rx_pending || !ChecksumOk( rx_frame, FRAME_LEN ) )
    {
        if( sec_unlocked && ++idle >= SESSION_TIMEOUT ) { sec_unlocked = 0; }
        return;
    }

    idle = 0;
    switch( (rx_frame[0] << 8) | rx_frame[1] )
    {
    case (SID_SECURITY << 8) | SUB_SEED:
        sec_response = OnSeed();
        break;
    case (SID_SECURITY << 8) | SUB_KEY:
        sec_response = OnKey( &rx_frame[2] );
        break;
    case (SID_RESET_SESSION << 8) | 0x01:
        sec_unlocked = 0;
        seed_sent    = 0;
        break;
    default:
        sec_response = NRC_NOT_SUPPORTED;
        break;
    }
}

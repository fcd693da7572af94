#ifndef TXQ_H
#define TXQ_H

#include <stdint.h>

#define TXQ_LEN		12
#define TXQ_HIGH	9
#define TXQ_LOW		3
#define TXQ_DROP_LIMIT	250

struct txq_frame {
	uint16_t id;
	uint8_t dlc;
	uint8_t seq;
};

struct txq_in {
	uint8_t post;		/* the application has a frame */
	uint16_t id;
	uint8_t dlc;
	uint8_t mbox_free;	/* the controller can take one */
	uint8_t bus_off;
};

struct txq_out {
	struct txq_frame frame;	/* the last one sent */
	uint8_t sent;
	uint8_t accepted;
	uint8_t throttle;
	uint8_t overrun;
};

void txq_poll(const struct txq_in *in, struct txq_out *out);

#endif

/*
 * Transmit queue in front of a CAN mailbox, polled every 5 ms.
 */
#include <string.h>
#include "txq.h"

static struct txq {
	struct txq_frame slot[TXQ_LEN];
	uint8_t head, tail, used;
	uint8_t seq;
	uint8_t drops;		/* since the queue was last empty */
} q;

static uint8_t advance(uint8_t i)
{
	return i == TXQ_LEN - 1 ? 0 : i + 1;
}

static int txq_put(struct txq *p, uint16_t id, uint8_t dlc)
{
	struct txq_frame *f;

	if (p->used == TXQ_LEN)
		return -1;

	f = &p->slot[p->head];
	f->id = id & 0x7ff;
	f->dlc = dlc > 8 ? 8 : dlc;
	f->seq = ++p->seq;
	p->head = advance(p->head);
	p->used++;
	return 0;
}

static int txq_get(struct txq *p, struct txq_frame *f)
{
	if (!p->used)
		return -1;

	memcpy(f, &p->slot[p->tail], sizeof(*f));
	p->tail = advance(p->tail);
	p->used--;
	return 0;
}

void txq_poll(const struct txq_in *in, struct txq_out *out)
{
	out->sent = 0;
	out->accepted = 0;

	if (in->bus_off) {
		q.tail = q.head;
		q.used = 0;
		goto flags;
	}

	if (in->post) {
		if (!txq_put(&q, in->id, in->dlc))
			out->accepted = 1;
		else if (q.drops < TXQ_DROP_LIMIT)
			q.drops++;
	}
	if (in->mbox_free && !txq_get(&q, &out->frame))
		out->sent = 1;

flags:
	if (!q.used)
		q.drops = 0;
	if (q.used >= TXQ_HIGH)
		out->throttle = 1;
	else if (q.used <= TXQ_LOW)
		out->throttle = 0;
	out->overrun = q.drops == TXQ_DROP_LIMIT;
}

sources: [tailgate.c]
step: tailgate_tick
period: 10ms
inputs:
  sense.button: any
  sense.fully_open: any
  sense.fully_shut: any
  sense.motor_ma: 0..25000
  sense.kmh: 0..250
calibrations:
  cal.release_ticks: 10..50
  cal.warning_ticks: 50..200
  cal.travel_ticks: 800..2000
  cal.pinch_ticks: 3..10
  cal.pinch_ma: 6000..12000
  cal.max_kmh: 0..5
assume:
  - "!(sense.fully_open && sense.fully_shut)"
  - "abs(sense.kmh - prev(sense.kmh)) <= 1"
outputs: [act.drive, act.unlatch, act.buzzer]
requirements: [requirements.csv]

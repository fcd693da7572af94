# A seat-belt reminder with one fault, which shows only after two minutes.
sources: [reminder.c]
step: reminder_step
period: 100ms
inputs:
  ignition: any
  buckled: any
  speed_kmh: 0..250
outputs: [lamp, chime]
requirements: [requirements.csv]

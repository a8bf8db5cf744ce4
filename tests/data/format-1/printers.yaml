format: 1
printers:
- name: home
  paper: 215.9x279.4mm
  flip: short
  margin: 13,4
  back_offset: 1.5,-2
  scale_across: 1.0
  scale_down: 0.99

name: Reactor raid
ruleset: sw5e
caption: >-
  Point at a trooper and press T to target it. Then double-click the Veteran, and click the blaster
  rifle.
description: >-
  Four heroes have come to shut a reactor down, and its garrison is awake. The core, the pillars and
  the bulkheads block a shot; the consoles only give cover. Ion damage is doubled against the droid.

actors:
  - heroes/veteran
  - heroes/gunslinger
  - heroes/consular
  - heroes/engineer
  - opponents/trooper
  - opponents/garrison-captain
  - opponents/dark-adept
  - opponents/sentry-droid

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: Reactor hall
  map: reactor
  size: [16, 12]
  square: { distance: 5, units: ft }
  walls:
    - through: [[0, 0], [16, 0], [16, 12], [0, 12], [0, 0]]
    # The core
    - through: [[7, 1], [9, 1], [9, 3], [7, 3], [7, 1]]
    # The pillars
    - through: [[3, 1], [4, 1], [4, 2], [3, 2], [3, 1]]
    - through: [[3, 10], [4, 10], [4, 11], [3, 11], [3, 10]]
    - through: [[12, 1], [13, 1], [13, 2], [12, 2], [12, 1]]
    # The bulkhead
    - through: [[8, 9], [8, 12]]
    # The control room
    - through: [[12, 12], [12, 11]]
    - { through: [[12, 11], [12, 10]], kind: door }
    - through: [[12, 10], [12, 9], [13, 9]]
    - { through: [[13, 9], [15, 9]], kind: window }
    - through: [[15, 9], [16, 9]]
  lowObjects: [[5, 3], [5, 8], [10, 3], [10, 8], [13, 10], [14, 10]]
  tokens:
    - { actor: heroes/veteran, at: [4, 5] }
    - { actor: heroes/gunslinger, at: [4, 3] }
    - { actor: heroes/consular, at: [3, 7] }
    - { actor: heroes/engineer, at: [4, 8] }
    - { actor: opponents/trooper, name: Trooper 1, at: [9, 5] }
    - { actor: opponents/trooper, name: Trooper 2, at: [11, 3] }
    - { actor: opponents/trooper, name: Trooper 3, at: [11, 8] }
    - { actor: opponents/sentry-droid, at: [9, 7] }
    - { actor: opponents/garrison-captain, at: [11, 6] }
    - { actor: opponents/dark-adept, at: [14, 4] }

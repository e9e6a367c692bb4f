name: Outpost standoff
ruleset: swurpg
caption: >-
  Point at a raider and press T to target it. Then double-click the Commando, and click the blaster
  rifle. Move before you act.
description: >-
  Raiders hold the only water for a day's ride, and they keep a pet. The rocks, the tank and the hut
  block a shot; the barricades only give cover. Shots beyond 20 feet take a penalty, so close in.

actors:
  - heroes/vanguard
  - heroes/commando
  - heroes/smuggler
  - heroes/mystic
  - opponents/raider
  - opponents/raider-boss
  - opponents/sharpshooter
  - opponents/dune-lurker

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: Desert outpost
  map: outpost
  size: [16, 12]
  square: { distance: 5, units: ft }
  walls:
    - through: [[0, 0], [16, 0], [16, 12], [0, 12], [0, 0]]
    # The rocks
    - through: [[2, 1], [4, 1], [4, 2], [2, 2], [2, 1]]
    - through: [[5, 10], [7, 10], [7, 11], [5, 11], [5, 10]]
    # The water tank
    - through: [[7, 1], [9, 1], [9, 3], [7, 3], [7, 1]]
    # The hut
    - through: [[12, 0], [12, 1]]
    - { through: [[12, 1], [12, 2]], kind: door }
    - through: [[12, 2], [12, 3], [13, 3]]
    - { through: [[13, 3], [15, 3]], kind: window }
    - through: [[15, 3], [16, 3]]
    # The pen
    - through: [[12, 12], [12, 10]]
    - through: [[14, 8], [16, 8]]
  lowObjects: [[5, 3], [5, 8], [10, 3], [10, 4], [9, 8], [9, 9]]
  tokens:
    - { actor: heroes/commando, at: [4, 5] }
    - { actor: heroes/vanguard, at: [5, 6] }
    - { actor: heroes/smuggler, at: [4, 3] }
    - { actor: heroes/mystic, at: [4, 8] }
    - { actor: opponents/raider, name: Raider 1, at: [8, 5] }
    - { actor: opponents/raider, name: Raider 2, at: [9, 6] }
    - { actor: opponents/raider, name: Raider 3, at: [11, 3] }
    - { actor: opponents/raider, name: Raider 4, at: [10, 8] }
    - { actor: opponents/raider-boss, at: [12, 6] }
    - { actor: opponents/sharpshooter, at: [14, 4] }
    - { actor: opponents/dune-lurker, at: [13, 9] }

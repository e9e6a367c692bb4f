name: Hangar ambush
ruleset: saga
caption: >-
  Point at a trooper and press T to target it. Then double-click the Scoundrel, and click the
  blaster pistol.
description: >-
  Four heroes reach the hangar to find their ship gone and a squad waiting. The tall crate stacks
  and the bulkhead block a shot; the low crates only give cover.

actors:
  - heroes/soldier
  - heroes/scoundrel
  - heroes/jedi
  - heroes/scout-droid
  - opponents/trooper
  - opponents/officer
  - opponents/guard-droid

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: Hangar
  map: hangar
  size: [16, 12]
  walls:
    # The hull
    - through: [[0, 0], [16, 0], [16, 12], [0, 12], [0, 0]]
    # The control room
    - through: [[12, 0], [12, 1]]
    - { through: [[12, 1], [12, 2]], kind: door }
    - through: [[12, 2], [12, 3], [13, 3]]
    - { through: [[13, 3], [15, 3]], kind: window }
    - through: [[15, 3], [16, 3]]
    # The bulkhead
    - through: [[8, 8], [8, 11]]
    # The tall crate stacks
    - through: [[4, 1], [6, 1], [6, 3], [4, 3], [4, 1]]
    - through: [[3, 9], [4, 9], [4, 11], [3, 11], [3, 9]]
    - through: [[12, 9], [14, 9], [14, 10], [12, 10], [12, 9]]
  lowObjects: [[4, 3], [6, 8], [11, 4], [11, 7], [10, 10]]
  tokens:
    - { actor: heroes/soldier, at: [3, 3] }
    - { actor: heroes/scoundrel, at: [4, 5] }
    - { actor: heroes/jedi, at: [4, 7] }
    - { actor: heroes/scout-droid, at: [2, 6] }
    - { actor: opponents/trooper, name: Trooper 1, at: [9, 5] }
    - { actor: opponents/trooper, name: Trooper 2, at: [10, 2] }
    - { actor: opponents/trooper, name: Trooper 3, at: [12, 7] }
    - { actor: opponents/trooper, name: Trooper 4, at: [9, 9] }
    - { actor: opponents/officer, at: [13, 4] }
    - { actor: opponents/guard-droid, at: [14, 6] }

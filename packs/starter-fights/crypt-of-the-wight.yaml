name: Crypt of the wight
ruleset: saga-fantasy
caption: >-
  Double-click the Mage and click Fire burst, then click the map between the two skeletons.
description: >-
  Four heroes come down the stairs and wake what lies below. The pillars block a shot, and the
  coffins give cover. Burn the troll, and keep frost away from the wight.

actors:
  - heroes/knight
  - heroes/rogue
  - heroes/mage
  - heroes/priest
  - opponents/skeleton
  - opponents/tomb-robber
  - opponents/troll
  - opponents/wight

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: Crypt
  map: crypt
  size: [16, 12]
  walls:
    - through: [[0, 0], [16, 0], [16, 12], [0, 12], [0, 0]]
    # The pillars
    - through: [[5, 2], [6, 2], [6, 3], [5, 3], [5, 2]]
    - through: [[5, 9], [6, 9], [6, 10], [5, 10], [5, 9]]
    - through: [[10, 2], [11, 2], [11, 3], [10, 3], [10, 2]]
    - through: [[10, 9], [11, 9], [11, 10], [10, 10], [10, 9]]
    # The chancel
    - through: [[13, 0], [13, 3]]
    - through: [[13, 9], [13, 12]]
  lowObjects: [[7, 1], [8, 1], [7, 10], [8, 10], [15, 5], [15, 6]]
  tokens:
    - { actor: heroes/knight, at: [5, 5] }
    - { actor: heroes/rogue, at: [4, 7] }
    - { actor: heroes/mage, at: [3, 4] }
    - { actor: heroes/priest, at: [3, 6] }
    - { actor: opponents/skeleton, name: Skeleton 1, at: [8, 4] }
    - { actor: opponents/skeleton, name: Skeleton 2, at: [9, 3] }
    - { actor: opponents/tomb-robber, at: [9, 10] }
    - { actor: opponents/troll, at: [10, 6] }
    - { actor: opponents/wight, at: [14, 5] }

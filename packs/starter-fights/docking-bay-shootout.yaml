name: Docking bay shootout
ruleset: d6
caption: >-
  Begin the combat in the tracker. Declare for each side in turn, and then resolve the segments.
description: >-
  Four heroes need to cross a docking bay, and a squad of stormtroopers has been told that they must
  not. The tall crate stacks and the bulkhead stop shots and blasts.

actors:
  - heroes/smuggler
  - heroes/commando
  - heroes/jedi-student
  - heroes/field-medic
  - opponents/stormtrooper
  - opponents/squad-officer

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: Docking bay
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
  lowObjects: []
  tokens:
    - { actor: heroes/commando, at: [3, 4] }
    - { actor: heroes/smuggler, at: [4, 5] }
    - { actor: heroes/jedi-student, at: [4, 7] }
    - { actor: heroes/field-medic, at: [3, 6] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 1, at: [9, 5] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 2, at: [10, 2] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 3, at: [12, 7] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 4, at: [9, 9] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 5, at: [10, 6] }
    - { actor: opponents/stormtrooper, name: Stormtrooper 6, at: [11, 8] }
    - { actor: opponents/squad-officer, at: [13, 4] }

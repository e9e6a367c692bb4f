name: Improved Move Light Object
type: technique
icon: feathered-wing
system:
  effects:
    - { kind: cost, action: moveLightObject, cost: swift }
    - { kind: cost, action: hurlLightObject, cost: move }
  notes: Moving a light object takes a swift action, and hurling it a move action.

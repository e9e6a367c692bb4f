name: Improved Move Light Object
type: technique
icon: feathered-wing
system:
  traits: [improvedMoveLightObject]
  notes: Moving a light object takes a swift action, and hurling it a move action.

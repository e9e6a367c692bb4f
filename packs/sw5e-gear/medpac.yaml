name: Medpac
type: sw5eGear
icon: first-aid-kit
system:
  kind: medpac
  range: 5
  notes: Heals one roll of the patient's Hit Die plus Constitution, and at least 1.

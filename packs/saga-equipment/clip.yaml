name: Clip
type: equipment
icon: machine-gun-magazine
system:
  ammunition: clip
  notes: Reloads a slugthrower.

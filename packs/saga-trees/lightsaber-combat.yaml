name: Lightsaber Combat
type: tree
icon: light-sabers
system:
  notes: Blocking, deflecting and throwing the blade.

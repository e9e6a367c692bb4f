name: Sever Force
type: power
icon: crossed-chains
system:
  descriptors: [light]
  notes: Cut a dark Force user off from their strength.

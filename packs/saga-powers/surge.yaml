name: Surge
type: power
icon: jump-across
system:
  cost: free
  notes: Run and leap beyond any athlete.

name: Quiver
type: equipment
icon: quiver
system:
  ammunition: quiver
  notes: Ten bolts for a bowcaster.

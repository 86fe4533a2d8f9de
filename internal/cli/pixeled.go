package cli

// pixeledCmd is the tree of commands under "cubby pixeled".
type pixeledCmd struct{}

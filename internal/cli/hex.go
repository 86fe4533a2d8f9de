package cli

// hexCmd is the tree of commands under "cubby hex".
type hexCmd struct{}

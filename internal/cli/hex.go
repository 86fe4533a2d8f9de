package cli

// hexCmd is the tree of commands under "cubby hex".
type hexCmd struct {
	Play hexPlayCmd `cmd:"" default:"withargs" help:"Open HappyHex (the default)."`
	View hexViewCmd `cmd:"" help:"Open the Game Viewer."`
	Info hexInfoCmd `cmd:"" help:"Describe a saved game."`
}

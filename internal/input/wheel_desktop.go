//go:build !js

package input

const wheelUnitsPerNotch = 1

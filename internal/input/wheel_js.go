package input

// Browsers report the wheel in pixels.
const wheelUnitsPerNotch = 100

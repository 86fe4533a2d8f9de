package platform

import (
	"errors"
	"syscall/js"
)

// page is the object that host.js makes. It is undefined outside our page, as in tests under Node.
var page = js.Global().Get("cubbyHost")

// call calls a method of the page, if there is one.
func call(method string, args ...any) js.Value {
	if page.IsUndefined() {
		return js.Undefined()
	}
	return page.Call(method, args...)
}

// ask is call for a method that returns a promise, which resolves to null if the player cancels.
func ask(method string, args ...any) (js.Value, error) {
	if page.IsUndefined() {
		return js.Undefined(), errors.ErrUnsupported
	}
	value, err := Await(page.Call(method, args...))
	if err == nil && value.IsNull() {
		err = ErrCancelled
	}
	return value, err
}

// askForText runs ask as a Task whose result is a string.
func askForText(method string, args ...any) *Task[string] {
	return Go(func() (string, error) {
		value, err := ask(method, args...)
		if err != nil {
			return "", err
		}
		return value.String(), nil
	})
}

// Await blocks until a JavaScript promise settles. It must not be called from a js.Func.
func Await(promise js.Value) (js.Value, error) {
	var value js.Value
	done := make(chan error, 1)
	resolved := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		done <- nil
		return nil
	})
	defer resolved.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- errors.New(args[0].Get("message").String())
		return nil
	})
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	err := <-done
	return value, err
}

// BytesToJS copies data into a new Uint8Array.
func BytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// BytesFromJS copies a Uint8Array.
func BytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

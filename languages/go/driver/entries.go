package main

// Go cannot list a package's functions at run time, so bunkai writes them in here.
var bunkaiEntries = map[string]any{
	// {entries}
}

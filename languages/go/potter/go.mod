module potter

go 1.21

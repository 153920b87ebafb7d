module diamond

go 1.21

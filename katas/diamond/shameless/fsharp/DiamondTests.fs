module DiamondTests

open Diamond

[<Fact>]
let ``a stands alone`` () =
    Assert.Equal<string list>([ "A" ], rows 'A')

[<Fact>]
let ``b has three rows`` () =
    let expected =
        [ " A "
          "B B"
          " A " ]

    Assert.Equal<string list>(expected, rows 'B')

[<Fact>]
let ``c has five rows`` () =
    let expected =
        [ "  A  "
          " B B "
          "C   C"
          " B B "
          "  A  " ]

    Assert.Equal<string list>(expected, rows 'C')

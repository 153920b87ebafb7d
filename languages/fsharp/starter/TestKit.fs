/// What a test needs, so that this kata needs no package.
/// The names are xUnit's, so your tests will also run there.
[<AutoOpen>]
module TestKit

open System

/// Marks a function as a test.
[<AttributeUsage(AttributeTargets.Method)>]
type FactAttribute() =
    inherit Attribute()

    /// A reason not to run it.
    member val Skip: string = null with get, set

type Assert =
    static member Equal<'T when 'T: equality>(expected: 'T, actual: 'T) : unit =
        if expected <> actual then
            failwith $"expected %A{expected}\n but got %A{actual}"

    static member Equal(expected: float, actual: float, precision: int) : unit =
        Assert.Equal(Math.Round(expected, precision), Math.Round(actual, precision))

    static member True(condition: bool) : unit = Assert.Equal(true, condition)

    static member False(condition: bool) : unit = Assert.Equal(false, condition)

    static member Contains(part: string, text: string) : unit =
        if not (text.Contains part) then
            failwith $"expected %A{part}\n  within %A{text}"

    static member ThrowsAny<'T when 'T :> exn>(action: Action) : 'T =
        let thrown =
            try
                action.Invoke()
                None
            with :? 'T as expected ->
                Some expected

        thrown |> Option.defaultWith (fun () -> failwith $"expected {typeof<'T>.Name}, but nothing was thrown")

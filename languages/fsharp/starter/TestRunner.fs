/// Runs every function that is marked [<Fact>]. `dotnet run` starts it.
module TestRunner

open System
open System.Reflection

// A test may redirect the console, so the real one is kept.
let screen = Console.Out

let report (result: string) (test: MethodInfo) (details: string) : string =
    screen.WriteLine $"[{result}] {test.DeclaringType.Name}.{test.Name}{details}"
    result

let describe (cause: exn) : string =
    let isYours (line: string) = line.Contains ":line " && not (line.Contains "TestKit.fs")
    let places = (string cause.StackTrace).Split '\n' |> Array.filter isYours
    String.concat "\n" [ ""; cause.Message; yield! places ]

let run (test: MethodInfo) : string =
    if isNull (test.GetCustomAttribute<FactAttribute>().Skip) then
        try
            let owner = if test.IsStatic then null else Activator.CreateInstance test.DeclaringType

            match test.Invoke(owner, null) with
            | :? Threading.Tasks.Task as task -> task.Wait()
            | :? Async<unit> as work -> Async.RunSynchronously work
            | _ -> ()

            report "PASS" test ""
        with error ->
            report "FAIL" test (describe (error.GetBaseException()))
    else
        report "SKIP" test ""

[<EntryPoint>]
let main _ =
    let every = BindingFlags.Public ||| BindingFlags.NonPublic ||| BindingFlags.Instance ||| BindingFlags.Static

    let tests =
        Assembly.GetExecutingAssembly().GetTypes()
        |> Array.collect (fun owner -> owner.GetMethods(every ||| BindingFlags.DeclaredOnly))
        |> Array.filter (fun test -> test.IsDefined typeof<FactAttribute>)

    screen.WriteLine $"Running facts: {tests.Length}"
    let results = Array.map run tests
    let count result = results |> Array.filter ((=) result) |> Array.length
    let passed, failed, skipped = count "PASS", count "FAIL", count "SKIP"
    screen.WriteLine $"Facts: {passed} passed, {failed} failed, {skipped} skipped"
    min failed 1

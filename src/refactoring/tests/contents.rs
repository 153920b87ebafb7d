use super::dialect;
use crate::refactoring::Contents;

#[test]
fn definitions_have_their_names_and_owners() {
    for dialect in dialect::ALL {
        let text =
            dialect.write("class Shop\n    def price($n, $m)\n        show($n)\n        return $m");
        let contents = Contents::of(&format!("a.{}", dialect.extension), &text).unwrap();
        assert!(contents.definitions.iter().any(|it| it.is_class && it.name == "Shop"), "{text}");
        let price = contents.definitions.iter().find(|it| !it.is_class).unwrap();
        assert_eq!((&*price.name, price.owner.as_deref()), ("price", Some("Shop")), "{text}");
        assert!(text[price.range.clone()].contains("show("), "{text}");
    }
}

/// In each, the first test asserts, the second is skipped, and the third asserts nothing.
#[test]
fn tests_are_found_in_the_usual_frameworks() {
    let script = "it('a', () => { expect(1).toBe(1); });\ntest.skip('b', () => { assert.ok(1); });\nit('c', () => { f(); });";
    let samples = [
        (
            "py",
            "def check(): assert 1\ndef test_a(): check()\n@pytest.mark.skip\ndef test_b(): assert 1\ndef test_c(): f()\n",
        ),
        ("js", script),
        ("ts", script),
        (
            "rb",
            "def test_a\n assert_equal 1, 1\nend\ndef test_b\n skip\n assert 1\nend\ndef test_c\n f\nend\n",
        ),
        (
            "rb",
            "describe A do\n it('a') { expect(1).to eq 1 }\n xit('b') { expect(1) }\n it('c') { f }\nend\n",
        ),
        (
            "java",
            "class T { @Test void a() { assertTrue(x); } @Disabled @Test void b() { fail(); } @Test void c() { f(); } void d() {} }",
        ),
        (
            "kt",
            "class T {\n @Test fun a() { assertTrue(x) }\n @Ignore @Test fun b() { fail() }\n @Test fun `c`() { f() }\n fun d() {}\n}\n",
        ),
        (
            "cs",
            "class T { [Fact] void a() { Assert.True(x); } [Fact(Skip = \"\")] void b() { Assert.Fail(); } [Test] void c() { F(); } void d() {} }",
        ),
        (
            "fs",
            "module T\n[<Fact>]\nlet a () =\n    Assert.True(x)\n[<Fact(Skip = \"x\")>]\nlet b () =\n    Assert.True(x)\n[<Test>]\nlet ``c`` () =\n    f ()\nlet d () = 1\n",
        ),
        (
            "php",
            "<?php class T { function test_a() { $this->assertTrue(1); } function test_b() { $this->markTestSkipped(); self::fail(); } #[Test] function c() { f(); } function d() {} }",
        ),
        (
            "go",
            "package a\nfunc Test_a(t *testing.T) { t.Error() }\nfunc Test_b(t *testing.T) { t.Skip(); t.Fail() }\nfunc Test_c(t *testing.T) { f() }\n",
        ),
        (
            "rs",
            "#[test]\nfn a() { assert!(x); }\n#[test]\n#[ignore]\nfn b() { assert_eq!(1, 1); }\n#[test]\nfn c() { f(); }\nfn d() {}\n",
        ),
    ];
    for (extension, text) in samples {
        let tests = Contents::of(&format!("a.{extension}"), text).unwrap().tests;
        let found: Vec<_> = tests
            .iter()
            .map(|it| (it.name.rsplit('_').next().unwrap(), it.is_skipped, it.asserts))
            .collect();
        assert_eq!(found, [("a", false, true), ("b", true, true), ("c", false, false)], "{text}");
    }
}

#[test]
fn rusts_tests_in_the_same_file_are_test_code() {
    let tests = "#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn a() {}\n}";
    let text = format!("fn f() {{}}\n{tests}\nfn g() {{}}\n");
    let ranges = Contents::of("lib.rs", &text).unwrap().test_code;
    assert_eq!(ranges.into_iter().map(|it| &text[it]).collect::<Vec<_>>(), [tests]);
}

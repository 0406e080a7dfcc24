use lookback_yaml::parse;

fn failure(text: &str) -> String {
    parse("a.yml", text).err().expect("the text is refused").to_string()
}

#[test]
fn scalars_keep_their_text_and_quoting() {
    let node = parse("a.yml", "\u{feff}a: 007\r\nb: 'true'\r\nc: yes\r\nd:\r\n").unwrap();
    assert_eq!(node.get("a").unwrap().plain(), Some("007"));
    assert_eq!(node.get("b").unwrap().as_bool(), None);
    assert_eq!(node.get("c").unwrap().as_bool(), Some(true));
    assert!(node.get("d").is_none() && node.entry("d").is_some());
    assert!(parse("a.yml", "# nothing\n").unwrap().is_null());
}

#[test]
fn own_keys_win_over_merged_ones() {
    let node = parse("a.yml", "base: &base {a: 1, b: 2}\nmore: {b: 3, <<: *base}").unwrap();
    let entries = node.get("more").unwrap().entries().unwrap();
    let pairs: Vec<_> = entries.iter().map(|(key, value)| (key.key(), value.key())).collect();
    assert_eq!(pairs, [("b", "3"), ("a", "1")]);
}

#[test]
fn an_unknown_key_is_placed_and_the_near_one_suggested() {
    let error = parse("a.yml", "title: é\nstesp: []").unwrap().only_keys(&["title", "steps"]).unwrap_err().to_string();
    assert!(error.contains("a.yml:2:1") && error.contains("did you mean `steps`?"), "{error}");
}

#[test]
fn runaway_documents_are_refused() {
    let doubling: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    assert!(failure(&format!("a0: &a0 x\n{doubling}")).contains("too much data"));
    let deepening: String = (1..99).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect();
    assert!(failure(&format!("a0: &a0 x\n{deepening}")).contains("levels deep"));
    assert!(failure(&"- ".repeat(5000)).contains("levels deep"));
    assert!(failure("a: &a [*a]").contains("its own anchor"));
}

#[test]
fn unquoted_jinja_gets_a_hint() {
    assert!(failure("a: {{ var('x') }}").contains("put quotes"));
}

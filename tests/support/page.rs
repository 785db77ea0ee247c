//! What the page asks of the server, with no browser.

use serde_json::{Value, json};

/// An open page.
#[derive(Clone)]
pub struct Page {
    pub client: reqwest::Client,
    /// With a slash at its end.
    pub address: String,
    key: Option<String>,
}

impl Page {
    pub fn new(address: &str, key: Option<&str>) -> Self {
        Self {
            client: reqwest::Client::builder().no_proxy().build().unwrap(),
            address: address.to_owned(),
            key: key.map(str::to_owned),
        }
    }

    /// Gives the answer, or the words of a refusal.
    pub async fn ask(&self, route: &str, mut question: Value) -> Result<Value, String> {
        question["key"] = json!(self.key);
        let request = self.client.post(format!("{}api/{route}", self.address));
        let response = request.json(&question).send().await.unwrap();
        assert!(!response.status().is_server_error(), "{response:?}");
        let is_answered = response.status().is_success();
        let answer: Value = response.json().await.unwrap();
        match is_answered {
            true => Ok(answer),
            false => Err(words(&answer["refusal"])),
        }
    }

    /// What is at an address such as `game=1&at=2`: a screen, or else the first one.
    pub async fn look(&self, address: &str) -> Result<Value, String> {
        let fields = address.split('&').filter_map(|field| field.split_once('='));
        let mut answer = self
            .ask("look", json!({ "address": Value::from_iter(fields) }))
            .await?;
        let shown = if answer["home"].is_null() {
            "screen"
        } else {
            "home"
        };
        Ok(answer[shown].take())
    }

    /// Types a line under a screen, or under none if that is null.
    pub async fn send(&self, screen: &Value, line: &str) -> Result<Value, String> {
        self.give(screen, json!({ "text": line })).await
    }

    /// Presses a button of the screen, and gives the reply.
    pub async fn press(&self, screen: &Value, label: &str) -> Result<Value, String> {
        let lists = [
            &screen["main"],
            &screen["further"],
            &screen["game"]["question"]["buttons"],
        ];
        self.give(screen, input_of(&lists, label)).await
    }

    /// Presses a button of the sheet that a reply has put over the screen.
    pub async fn answer(
        &self,
        screen: &Value,
        reply: &Value,
        label: &str,
    ) -> Result<Value, String> {
        self.give(screen, input_of(&[&reply["sheet"]["buttons"]], label))
            .await
    }

    /// Confirms a cell of the screen as it was seen, and gives the next screen.
    pub async fn touch(&self, screen: &Value, cell: &str) -> Result<Value, String> {
        Ok(self.give(screen, json!({ "cell": cell })).await?["screen"].take())
    }

    /// Waits for the screen's game to change.
    pub async fn next(&self, screen: &Value) -> Result<Value, String> {
        loop {
            let question =
                json!({ "address": address(screen), "version": screen["game"]["version"] });
            match self.ask("look", question).await?["screen"].take() {
                Value::Null => {}
                changed => return Ok(changed),
            }
        }
    }

    pub async fn give(&self, screen: &Value, input: Value) -> Result<Value, String> {
        let question = json!({ "address": address(screen), "seen": screen["game"]["sequence"], "input": input });
        self.ask("act", question).await
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn address(screen: &Value) -> Value {
    Value::from_iter(
        items(&screen["address"]).map(|field| (field[0].as_str().unwrap(), field[1].clone())),
    )
}

fn input_of(lists: &[&Value], label: &str) -> Value {
    let button = lists
        .iter()
        .flat_map(|list| items(list))
        .find(|button| button["label"] == label);
    button.unwrap_or_else(|| panic!("no {label} in {lists:?}"))["input"].clone()
}

/// The names of a screen's moves.
pub fn moves(screen: &Value) -> Vec<&str> {
    Vec::from_iter(items(&screen["moves"]).map(|mv| mv["name"].as_str().unwrap()))
}

/// What a text says.
pub fn words(text: &Value) -> String {
    items(text)
        .map(|part| part["text"].as_str().unwrap())
        .collect()
}

#[track_caller]
pub fn assert_refused(answer: Result<Value, String>, why: &str) {
    assert!(
        answer.as_ref().is_err_and(|words| words.contains(why)),
        "{answer:?}"
    );
}

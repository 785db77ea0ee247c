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
        match response.status().is_success() {
            true => Ok(response.json().await.unwrap()),
            false => Err(response.text().await.unwrap()),
        }
    }

    /// Types a line under a game, or under none if that is null.
    pub async fn send(&self, game: &Value, line: &str) -> Result<Value, String> {
        self.give(game, json!({ "text": line })).await
    }

    /// Presses one of a message's buttons.
    pub async fn press(&self, message: &Value, label: &str) -> Result<Value, String> {
        let mut buttons = message["buttons"].as_array().unwrap().iter();
        let button = buttons.find(|button| button["label"] == label);
        let id = &button.unwrap_or_else(|| panic!("no {label} on {message}"))["id"];
        self.give(&Value::Null, json!({ "button": id })).await
    }

    /// Confirms a cell of the game as it was seen.
    pub async fn touch(&self, game: &Value, cell: &str) -> Result<Value, String> {
        let form = game["message"]["cellForm"].as_str().unwrap();
        self.give(game, json!({ "button": format!("{form}{cell}") }))
            .await
    }

    /// Waits for the game to change.
    pub async fn next(&self, game: &Value) -> Result<Value, String> {
        loop {
            let question = json!({ "game": game["id"], "seen": game["sequence"] });
            match self.ask("game", question).await? {
                Value::Null => {}
                changed => return Ok(changed),
            }
        }
    }

    async fn give(&self, game: &Value, input: Value) -> Result<Value, String> {
        let question = json!({ "game": game["id"], "seen": game["sequence"], "input": input });
        self.ask("command", question).await
    }
}

/// The names of a game's moves.
pub fn moves(game: &Value) -> Vec<&str> {
    let moves = game["message"]["position"]["moves"].as_array().unwrap();
    Vec::from_iter(moves.iter().map(|mv| mv["name"].as_str().unwrap()))
}

/// What a message says.
pub fn words(message: &Value) -> String {
    let parts = message["text"].as_array().unwrap().iter();
    parts.map(|part| part["text"].as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_refused(answer: Result<Value, String>, why: &str) {
    assert!(
        answer.as_ref().is_err_and(|words| words.contains(why)),
        "{answer:?}"
    );
}

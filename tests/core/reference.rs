//! Results against those of other programs. See tests/reference.

use backprop_playground::{Playground, preset};
use serde_json::Value;

use crate::{assert_close, from_scratch, numbers, playground};

fn cases(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn agrees_with_pytorch(cases: &Value, count: usize) {
    assert_eq!(cases.as_array().unwrap().len(), count);
    for case in cases.as_array().unwrap() {
        let (name, before, after) = (case["name"].as_str().unwrap(), &case["before"], &case["after"]);
        let mut playground = playground(&case["experiment"]);
        playground.set_weights(&numbers(&before["weights"])).unwrap();
        let losses = [0, case["epochs"].as_u64().unwrap()]
            .map(|epochs| playground.train_step(epochs as u32).unwrap().train_loss as f32);
        assert_close(
            name,
            &losses,
            &[before, after].map(|moment| moment["loss"].as_f64().unwrap() as f32),
            2e-4,
        );
        assert_close(name, &playground.weights(), &numbers(&after["weights"]), 2e-4);
        let inputs: Vec<f64> = crate::all_inputs(&playground);
        assert_close(name, &playground.predict(&inputs).unwrap(), &numbers(&after["outputs"]), 2e-4);
    }
}

#[test]
fn every_activation_loss_and_optimiser_agrees_with_pytorch() {
    agrees_with_pytorch(&cases(include_str!("../reference/pytorch.json")), 40);
}

#[test]
fn other_widths_and_several_targets_agree_with_pytorch() {
    agrees_with_pytorch(&cases(include_str!("../reference/pytorch-wide.json")), 10);
}

#[test]
fn rprop_schedules_and_layer_rates_agree_with_pytorch() {
    agrees_with_pytorch(&cases(include_str!("../reference/pytorch-extra.json"))["runs"], 8);
}

/// The figures come from a numpy model of the tutorial's text.
#[test]
fn the_first_tutorial_gives_its_known_values() {
    let mut playground = Playground::new(preset("first-network").unwrap()).unwrap();
    playground.set_weights(&[0.1, 0.2, -0.3, 0.4, 0.1, -0.2, 0.5, -0.6, 0.3]).unwrap();
    let metrics = playground.train_step(5000).unwrap();
    assert_eq!(metrics.epoch, 1000);
    assert_close("loss", &[metrics.train_loss as f32], &[0.001_485_49], 1e-7);
    assert_close("prediction", &playground.predict(&[-7.0, -3.0]).unwrap(), &[0.967_677], 3e-6);
}

#[test]
fn the_fast_path_follows_the_example_that_is_written_from_scratch() {
    let flat = |network: &from_scratch::Network| -> Vec<f32> {
        let from_scratch::Network { w1, b1, w2, b2 } = network;
        w1.iter().chain(b1).chain(w2).chain(b2).map(|&weight| weight as f32).collect()
    };
    let mut plain = from_scratch::Network::untrained();
    let mut fast = Playground::new(preset("first-network").unwrap()).unwrap();
    fast.set_weights(&flat(&plain)).unwrap();
    for epoch in 1..=1000 {
        plain.train_one_epoch();
        let loss = fast.train_step(1).unwrap().train_loss;
        assert_close(&format!("epoch {epoch}"), &fast.weights(), &flat(&plain), 2e-5);
        assert_close("loss", &[loss as f32], &[plain.loss() as f32], 1e-6);
    }
}

#[test]
fn tensorflow_playground_links_give_its_losses() {
    for case in cases(include_str!("../reference/tf-playground-links.json")).as_array().unwrap() {
        let url = case["url"].as_str().unwrap();
        let mut playground = Playground::from_link(url).unwrap();
        for (key, epochs, tolerance) in [("lossAtStart", 0, 1e-4), ("lossAfter10Epochs", 10, 1e-3)] {
            let metrics = playground.train_step(epochs).unwrap();
            if !case[key].is_null() {
                assert_close(
                    url,
                    &[metrics.train_loss as f32, metrics.test_loss.unwrap() as f32],
                    &numbers(&case[key]),
                    tolerance,
                );
            }
        }
        assert_eq!(
            playground.train_step(0).unwrap().state == backprop_playground::train::State::Diverged,
            case["diverges"] == true
        );
    }
}

#[test]
fn tensorflow_playground_links_are_read_as_they_arrive() {
    use backprop_playground::data::Feature;
    use backprop_playground::settings::Control;
    let url = "https://example.org/#seed=0.5&amp;networkShape=3%2C5&amp;sinX=true&xSquared=true&xSquared_hide=true&fork=1&playButton_hide=true&regularizationRate=1&initZero=yes";
    let opened = Playground::from_link(url).unwrap();
    assert_eq!(opened.network().sizes(), [3, 3, 5, 1]);
    assert_eq!(opened.summary().features, [Feature::X, Feature::Y, Feature::SinX]);
    assert_eq!(opened.experiment().view.hide, [Control::Train]);
    assert_eq!(opened.experiment().training.l2.unwrap_or(0.0), 0.0);
    assert!(opened.weights().iter().all(|&weight| weight == 0.0));
    crate::assert_refused(Playground::from_link("#batchSize=ten"), "batchSize=ten");
    crate::assert_refused(Playground::from_link("#networkShape=999999999"), "256");
}

#[test]
fn tensorflow_playground_links_are_read_as_people_edit_them() {
    use backprop_playground::settings::Control;
    let opened = |text: &str| Playground::from_link(text).unwrap().experiment().clone();
    let with = |keys: &str| opened(&format!("#seed=0.5&{keys}"));
    // The original keeps its default for a word that it does not know, and brings noise back into its range.
    assert_eq!(with("activation=swish&dataset=reg-plane&problem=other&regularization=L3&noise=-5"), with(""));
    assert_eq!(with("noise=150"), with("noise=50"));
    assert_ne!(with("noise=80"), with("noise=50"));
    assert_eq!(with("networkShape=2,2,2,2,2,2,2,2,2,2").network.hidden.unwrap().len(), 10);
    assert_eq!(with("networkShape=4, 3\n&noise=10"), with("networkShape=4,3&noise=10"));
    let hidden = with("problem_hide=true&showTestData_hide=true&regularizationRate_hide=true&noise_hide=1");
    assert_eq!(hidden.view.hide, [Control::Task, Control::TestPoints]);

    let ours = Playground::from_link("#seed=0.5&networkShape=3,5").unwrap().to_link("https://example.org/");
    for link in ["https://example.org/#seed=0.5&networkShape=3,5", &ours] {
        for sentence in
            ["Task #3: open LINK and train it.", "See (LINK).", "请看LINK。谢谢", "LINK, then go on"]
        {
            assert_eq!(opened(&sentence.replace("LINK", link)), opened(link), "{sentence}");
        }
    }
}

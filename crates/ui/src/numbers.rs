//! Numbers as a reader wants them: with a true minus sign, and never as `NaN`.

/// `0.9499`, with exactly this many decimals.
pub fn fixed(value: impl Into<f64>, decimals: usize) -> String {
    let value = value.into();
    if !value.is_finite() {
        return "–".into();
    }
    let digits = format!("{:.decimals$}", value.abs());
    let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// Three significant digits without trailing zeros: `0.0123`, `4.5`, `12,346`, `3e−7`.
pub fn short(value: impl Into<f64>) -> String {
    significant(value.into(), 3)
}

pub fn significant(value: f64, digits: i32) -> String {
    if value == 0.0 || !value.is_finite() {
        return fixed(value, 0);
    }
    // As an `f32`, 0.0001 falls just short of its power of ten.
    let exponent = (value.abs().log10() + 1e-7).floor() as i32;
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
            .to_owned()
    };
    if !(-4..9).contains(&exponent) {
        let scientific = format!("{value:.*e}", digits as usize - 1).replace('-', "−");
        let (mantissa, power) = scientific.split_once('e').unwrap_or_default();
        return format!("{}e{power}", trimmed(mantissa));
    }
    if exponent >= 3 && exponent + 1 >= digits {
        return format!(
            "{}{}",
            if value < 0.0 { "−" } else { "" },
            whole(value.abs().round() as usize)
        );
    }
    trimmed(&fixed(value, (digits - 1 - exponent).max(0) as usize))
}

/// `118,282`
pub fn whole(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", whole(count / 1000), count % 1000)
    }
}

/// `97.3%`, from a share between 0 and 1.
pub fn percent(share: impl Into<f64>) -> String {
    let text = fixed(share.into() * 100.0, 1);
    format!("{}%", text.strip_suffix(".0").unwrap_or(&text))
}

/// `2.8 MB`
pub fn bytes(count: f64) -> String {
    match count {
        1e9.. => format!("{} GB", significant(count / 1e9, 2)),
        1e6.. => format!("{} MB", significant(count / 1e6, 2)),
        1e3.. => format!("{} kB", significant(count / 1e3, 2)),
        _ => format!("{} bytes", count as u32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        let values = [0.0, 0.012345, -4.5, 100.0, 12345.6, 3e-7, -2.5e12, f64::NAN];
        assert_eq!(
            values.map(short),
            ["0", "0.0123", "−4.5", "100", "12,346", "3e−7", "−2.5e12", "–"]
        );
        assert_eq!([fixed(-0.0001, 2), percent(0.973), percent(1.0)], ["0.00", "97.3%", "100%"]);
        assert_eq!([whole(1_002_003), bytes(2_812_345.0)], ["1,002,003", "2.8 MB"]);
        assert_eq!(short(1e-4_f32), "0.0001");
    }
}

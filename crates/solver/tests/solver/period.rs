//! Periods, against really shuffling until order returns and against big integers.

use itertools::iproduct;
use num_bigint::BigUint;
use proptest::prelude::*;
use slam_deck::Deck;
use slam_solver::{Card, Position, Shuffle, Technique};

use crate::oracle;
use crate::strategies::{any_size, increment, numbered, seeded, valid};

/// The library's factors, once they are seen to be all of them, and to be prime.
fn primes(number: u64) -> impl Iterator<Item = u64> {
    let found = machine_factor::factorize(number);
    let powers = found.factors.into_iter().zip(found.powers).take(found.len);
    assert_eq!(
        powers.clone().map(|(prime, power)| prime.pow(power.into())).product::<u64>(),
        number
    );
    let primes = powers.map(|(prime, _)| prime).filter(|&prime| prime > 1);
    primes.inspect(move |&prime| assert!(is_prime(prime), "{prime} in {number}"))
}

/// Miller and Rabin's test, in big integers. With these bases it is exact below 2^64.
fn is_prime(number: u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if BASES.iter().any(|&base| number.is_multiple_of(base)) {
        return BASES.contains(&number);
    }
    let power =
        |base, exponent| BigUint::from(base).modpow(&BigUint::from(exponent), &number.into());
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.into_iter().all(|base| {
        power(base, odd) == 1_u8.into()
            || (0..twos).any(|doublings| power(base, odd << doublings) == (number - 1).into())
    })
}

#[test]
fn the_test_for_primes_agrees_with_trial_division() {
    for number in (2..2000).chain([3_215_031_751, 4_294_967_291]) {
        let has_no_divisor = (2..=u64::isqrt(number)).all(|it| !number.is_multiple_of(it));
        assert_eq!(is_prime(number), has_no_divisor, "{number}");
    }
}

#[test]
fn every_shuffle_of_up_to_27_cards_returns_when_it_should() {
    for cards in 1..=27_u64 {
        for (step, depth) in iproduct!(1..=cards, 0..cards.cast_signed()) {
            let lines = numbered([increment(step), Technique::Cut(depth)]);
            let Ok(shuffle) = Shuffle::new(&lines, cards) else { continue };
            let shuffles_until = |done: &dyn Fn(&Deck) -> bool| {
                let mut deck = Deck::new(cards).unwrap();
                (1..=cards).find(|_| deck.shuffle(&lines).is_ok() && done(&deck))
            };

            let in_order = shuffles_until(&|deck| deck.iter().is_sorted());
            assert_eq!(Some(shuffle.period()), in_order, "{shuffle:?}");
            for x in 0..cards {
                let home = shuffles_until(&|deck| deck.card_at(Position(x)) == Ok(Card(x)));
                assert_eq!(shuffle.period_of(Card(x)).ok(), home, "{shuffle:?}, card {x}");
            }
            assert!(shuffle.period_of(Card(cards)).is_err());
        }
    }
}

/// Prime powers, and products of large primes, which are the hardest to factor.
fn awkward_size() -> impl Strategy<Value = u64> {
    let powers = [3_u64.pow(40), 65_521_u64.pow(4), 2_642_239_u64.pow(3), 7129_u64.pow(5)];
    let products = [4_294_967_291 * 4_294_967_279, 2_642_239 * 2_642_231 * 2_642_231];
    prop::sample::select([&powers[..], &products].concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn large_periods_work_and_no_divisor_does(
        (cards, lines) in valid(prop_oneof![any_size(), awkward_size()]), x: u64,
    ) {
        let (shuffle, x) = (Shuffle::new(&lines, cards)?, x % cards);
        // A shuffle that leaves cards 0 and 1 in place leaves them all.
        for (period, watched) in [(shuffle.period(), [0, 1 % cards]), (shuffle.period_of(Card(x))?, [x, x])] {
            let works = |times| watched.map(|x| oracle::position(&lines, cards, times, x)) == watched;
            prop_assert!(period >= 1 && works(period));
            prop_assert!(primes(period).all(|prime| !works(period / prime)));
        }
    }
}

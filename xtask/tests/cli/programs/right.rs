fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let length: u128 = input.trim().parse().unwrap();
    println!("{}", (1..=9).fold(1, |count, bar| count * (length + bar) / bar) % 10_007);
}

export const minOfThree = (...numbers) => numbers.sort((first, second) => first - second)[0];
